//! A screen reader's view of the game, through the desktop's accessibility bus.

use std::sync::mpsc::{self, Receiver};

use zbus::blocking::connection::Builder;
use zbus::blocking::{Connection, MessageIterator, Proxy};
use zbus::zvariant::{OwnedObjectPath, OwnedValue};

use super::desktop::{Desktop, wait_for};

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";

/// The bus's numbers for some states.
pub const FOCUSED: u32 = 12;
pub const CHECKED: u32 = 4;

/// A program's name on the bus, and one of its objects.
type Address = (String, OwnedObjectPath);

pub struct Reader {
    bus: Connection,
    announcements: Receiver<String>,
}

pub struct Control<'a> {
    reader: &'a Reader,
    address: Address,
}

impl Reader {
    /// Tells the desktop that a reader is running, which is what makes programs speak.
    pub fn start(desktop: &Desktop) -> Self {
        let session = Builder::address(&*desktop.bus_address).unwrap().build().unwrap();
        let launcher =
            |interface| Proxy::new(&session, "org.a11y.Bus", "/org/a11y/bus", interface).unwrap();
        let address: String = launcher("org.a11y.Bus").call("GetAddress", &()).unwrap();
        for switch in ["IsEnabled", "ScreenReaderEnabled"] {
            launcher("org.a11y.Status").set_property(switch, true).unwrap();
        }
        let bus = Builder::address(&*address).unwrap().build().unwrap();
        let rule = "type='signal',interface='org.a11y.atspi.Event.Object',member='Announcement'";
        let signals = MessageIterator::for_match_rule(rule, &bus, None).unwrap();
        let (sender, announcements) = mpsc::channel();
        std::thread::spawn(move || {
            signals.map_while(Result::ok).try_for_each(|signal| {
                type Event =
                    (String, i32, i32, OwnedValue, std::collections::HashMap<String, OwnedValue>);
                let (.., text, _) = signal.body().deserialize::<Event>().unwrap();
                sender.send(String::try_from(text).unwrap())
            })
        });
        Self { bus, announcements }
    }

    /// Waits until something that contains `text` is announced.
    #[track_caller]
    pub fn hear(&self, text: &str) {
        wait_for(text, || self.announcements.try_iter().find(|said| said.contains(text)));
    }

    /// Waits for the first control whose name begins so.
    #[track_caller]
    pub fn find(&self, name: &str) -> Control<'_> {
        wait_for(name, || self.desktop().search(name, None))
    }

    /// The same among buttons, since a dialog may have the name of the button that opens it.
    #[track_caller]
    pub fn find_button(&self, name: &str) -> Control<'_> {
        wait_for(name, || self.desktop().search(name, Some(super::BUTTON)))
    }

    fn desktop(&self) -> Control<'_> {
        let path = "/org/a11y/atspi/accessible/root".try_into().unwrap();
        Control { reader: self, address: ("org.a11y.atspi.Registry".into(), path) }
    }
}

impl<'a> Control<'a> {
    fn proxy(&self, interface: &'static str) -> Proxy<'_> {
        Proxy::new(&self.reader.bus, &*self.address.0, &self.address.1, interface).unwrap()
    }

    /// A control may go while it is being asked about, which is the same as not finding it.
    fn search(&self, name: &str, role: Option<u32>) -> Option<Control<'a>> {
        let children: Vec<Address> = self.proxy(ACCESSIBLE).call("GetChildren", &()).ok()?;
        children.into_iter().map(|address| Control { reader: self.reader, address }).find_map(
            |child| {
                let has_role =
                    |role| child.proxy(ACCESSIBLE).call::<_, _, u32>("GetRole", &()) == Ok(role);
                let is_it = child.name()?.starts_with(name) && role.is_none_or(has_role);
                if is_it { Some(child) } else { child.search(name, role) }
            },
        )
    }

    fn name(&self) -> Option<String> {
        let name: OwnedValue = self
            .proxy("org.freedesktop.DBus.Properties")
            .call("Get", &(ACCESSIBLE, "Name"))
            .ok()?;
        name.try_into().ok()
    }

    pub fn role(&self) -> u32 {
        self.proxy(ACCESSIBLE).call("GetRole", &()).unwrap()
    }

    #[track_caller]
    pub fn wait_for_state(&self, state: u32) {
        wait_for("the control's state", || {
            let states: Vec<u32> = self.proxy(ACCESSIBLE).call("GetState", &()).unwrap();
            (states[0] >> state & 1 == 1).then_some(())
        });
    }

    pub fn activate(&self) {
        assert!(self.proxy("org.a11y.atspi.Action").call::<_, _, bool>("DoAction", &0).unwrap());
    }
}
