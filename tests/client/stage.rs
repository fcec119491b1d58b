//! What stands on the stage beside the pieces.

use fangyuan::probe;

use crate::driver::Driver;

#[test]
fn the_bowls_hold_the_stones_in_hand_and_the_lids_those_captured() {
    let mut driver = Driver::start(&["--game", "chengfang"]);
    assert_eq!(probe::heaps(driver.world()), [5, 0, 5, 0]);
    driver.play("a1");
    assert_eq!(probe::heaps(driver.world()), [4, 0, 5, 0]);

    let position = "1xx/x1x/oo1/o1o x move 0 0 0 0";
    let mut driver = Driver::start(&["--game", "chengfang", "--position", position]);
    driver.play("b3-c3 xa1");
    assert_eq!(probe::heaps(driver.world()), [0, 1, 0, 0]);
    driver.press("Undo");
    assert_eq!(probe::heaps(driver.world()), [0; 4]);
}

#[test]
fn each_piece_has_a_contact_shadow_except_at_low_quality() {
    let mut driver = Driver::start(&["--game", "torus"]);
    driver.letter("s");
    let mut entities_at = |quality| {
        driver.press(quality);
        probe::census(driver.world())[0]
    };
    let [low, high, low_again] = ["Low", "High", "Low"].map(&mut entities_at);
    assert_eq!([high, low_again], [low + 32, low]);
}
