//! Any feature can be left out. It takes its buttons with it, and the rest goes on working.

use std::fs;

use crate::driver::Driver;

/// Buttons of the home screen and its menu, with the features that offer them.
const OFFERED: [(&str, &str); 11] = [
    ("The journey", "journey"),
    ("Today", "today"),
    ("Progress", "progress"),
    ("Library", "library"),
    ("Torus explorer", "explorer"),
    ("Puzzles", "learn"),
    ("Set up a position", "editor"),
    ("Club", "club"),
    ("Plain chess", "setup"),
    ("Settings", "settings"),
    ("Set up a booth", "booth"),
];

#[test]
fn each_feature_can_be_left_out() {
    let folders = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/features")).unwrap();
    let names = folders.map(|folder| folder.unwrap().file_name().into_string().unwrap());
    for feature in names.filter(|name| name != "mod.rs") {
        let mut driver = Driver::start_without(&feature, &["--game", "battle-group"]);
        // Without these two there is no table to sit at, or no home to go to.
        if !["teams", "home"].contains(&&*feature) {
            driver.press_all(&["Pioneer", "Pioneer"]);
            assert_eq!(driver.actions(), "@pioneer", "without {feature}");
            driver.press_all(&["Games", "Menu"]);
            for (button, owner) in OFFERED {
                assert_eq!(driver.sees(button), owner != feature, "{button}, without {feature}");
            }
        }
    }
}
