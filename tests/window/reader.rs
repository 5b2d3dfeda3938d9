//! Reads and works a window as a screen reader does, over AT-SPI.

use serde::Serialize;
use serde::de::DeserializeOwned;
use zbus::blocking::Connection;
use zbus::blocking::connection::Builder;
use zbus::zvariant::{DynamicType, ObjectPath, OwnedObjectPath, OwnedValue, Type};

use crate::desktop::{Desktop, wait_for};

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const COMPONENT: &str = "org.a11y.atspi.Component";

/// An element's owner on the bus, and its path there.
pub type Node = (String, OwnedObjectPath);

pub struct Reader(Connection);

fn node(owner: &str, path: &str) -> Node {
    (owner.to_owned(), ObjectPath::try_from(path).unwrap().into())
}

impl Reader {
    /// Turns accessibility on. Programs must be launched after this.
    pub fn start(desktop: &mut Desktop) -> Self {
        let arguments = ["--launch-immediately", "--a11y=1", "--screen-reader=1"];
        desktop.start_service("/usr/libexec/at-spi-bus-launcher", &arguments);
        let connect = |address: &str| Self(Builder::address(address).unwrap().build().unwrap());
        let (desktop_bus, launcher) =
            (connect(&desktop.bus_address), node("org.a11y.Bus", "/org/a11y/bus"));
        let address: String = wait_for("the AT-SPI bus", || {
            desktop_bus.call(&launcher, "org.a11y.Bus", "GetAddress", &())
        });
        connect(&address)
    }

    /// `None` if the element has gone.
    fn call<R: DeserializeOwned + Type>(
        &self,
        node: &Node,
        interface: &str,
        method: &str,
        arguments: &(impl Serialize + DynamicType),
    ) -> Option<R> {
        let reply =
            self.0.call_method(Some(node.0.as_str()), &node.1, Some(interface), method, arguments);
        reply.ok()?.body().deserialize().ok()
    }

    pub fn name(&self, node: &Node) -> Option<String> {
        let name: OwnedValue =
            self.call(node, "org.freedesktop.DBus.Properties", "Get", &(ACCESSIBLE, "Name"))?;
        name.try_into().ok()
    }

    /// Every element with its name.
    pub fn all(&self) -> Vec<(Node, String)> {
        let mut found = Vec::new();
        let mut waiting = vec![node("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")];
        while let Some(node) = waiting.pop() {
            waiting.extend(
                self.call::<Vec<Node>>(&node, ACCESSIBLE, "GetChildren", &()).unwrap_or_default(),
            );
            found.extend(self.name(&node).map(|name| (node, name)));
        }
        found
    }

    /// Waits for an element whose name is `name`, or begins with it if that ends in `*`.
    #[track_caller]
    pub fn find(&self, name: &str) -> Node {
        let matches = |found: &str| {
            name.strip_suffix('*').map_or(found == name, |start| found.starts_with(start))
        };
        wait_for(name, || self.all().into_iter().find(|(_, found)| matches(found))).0
    }

    /// The element's middle on the screen.
    pub fn centre(&self, node: &Node) -> (i16, i16) {
        let ((x, y, width, height),): ((i32, i32, i32, i32),) =
            self.call(node, COMPONENT, "GetExtents", &0_u32).unwrap();
        ((x + width / 2) as i16, (y + height / 2) as i16)
    }

    pub fn activate(&self, node: &Node) {
        assert_eq!(self.call(node, "org.a11y.atspi.Action", "DoAction", &0_i32), Some(true));
    }

    pub fn focus(&self, node: &Node) {
        assert_eq!(self.call(node, COMPONENT, "GrabFocus", &()), Some(true));
    }
}
