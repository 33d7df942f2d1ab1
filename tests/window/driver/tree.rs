//! Reads the page as a screen reader does: the AT-SPI tree, over D-Bus. WebDriver cannot attach to this web view.

use std::collections::HashMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use zbus::{Connection, OwnedObjectPath, OwnedVariant, Type};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Button,
    CheckBox,
    Dialog,
    Field,
    Menu,
    /// A landmark, a log or a group.
    Region,
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub role: Role,
    pub name: String,
    pub text: String,
    pub description: String,
    /// Checked or pressed.
    pub is_on: bool,
    pub is_focused: bool,
    pub is_focusable: bool,
    pub is_enabled: bool,
    /// A control's left, top, width and height.
    pub bounds: (i32, i32, i32, i32),
    item: Item,
}

impl Node {
    pub fn is_control(&self) -> bool {
        !matches!(self.role, Role::Dialog | Role::Region | Role::Other)
    }

    pub fn centre(&self) -> (i32, i32) {
        let (left, top, width, height) = self.bounds;
        (left + width / 2, top + height / 2)
    }
}

type Item = (String, OwnedObjectPath);
type Properties = HashMap<String, OwnedVariant>;

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const WEB_DOCUMENT: u32 = 95;
const LIST: u32 = 31;

pub struct Tree(Connection);

impl Tree {
    pub fn connect(session_bus: &str) -> Self {
        let connect =
            |address: &str| Self(zbus::block_on(zbus::connection::Builder::address(address).build()).unwrap());
        let launcher = ("org.a11y.Bus".to_owned(), "/org/a11y/bus".try_into().unwrap());
        let address: String = connect(session_bus).call(&launcher, "org.a11y.Bus.GetAddress", &()).unwrap();
        connect(&address)
    }

    /// `None` if the page changed under the walk.
    pub fn nodes(&self) -> Option<Vec<Node>> {
        let root = ("org.a11y.atspi.Registry".to_owned(), "/org/a11y/atspi/accessible/root".try_into().unwrap());
        let mut nodes = Vec::new();
        self.walk(&root, false, &mut nodes).ok()?;
        Some(nodes)
    }

    /// As a screen reader's double tap.
    pub fn activate(&self, node: &Node) {
        assert!(self.call::<bool>(&node.item, "org.a11y.atspi.Action.DoAction", &0).unwrap(), "{node:?}");
    }

    /// Whether a screen reader speaks its changes unasked.
    pub fn is_live(&self, node: &Node) -> bool {
        let attributes =
            self.call::<HashMap<String, String>>(&node.item, "org.a11y.atspi.Accessible.GetAttributes", &());
        attributes.is_ok_and(|all| all.get("container-live").is_some_and(|manner| manner != "off"))
    }

    /// Every wait walks the whole tree again and again, so it makes as few calls as it can.
    fn walk(&self, item: &Item, is_in_page: bool, nodes: &mut Vec<Node>) -> zbus::Result<()> {
        let role = self.call(item, "org.a11y.atspi.Accessible.GetRole", &())?;
        let count = if is_in_page {
            let mut properties = self.call(item, "org.freedesktop.DBus.Properties.GetAll", &ACCESSIBLE)?;
            nodes.push(self.describe(item, role, &mut properties)?);
            properties.remove("ChildCount")
        } else {
            // The registry does not answer GetAll.
            Some(self.call(item, "org.freedesktop.DBus.Properties.Get", &(ACCESSIBLE, "ChildCount"))?)
        };
        for index in 0..typed::<i32>(count)? {
            let child = self.call(item, "org.a11y.atspi.Accessible.GetChildAtIndex", &index)?;
            self.walk(&child, is_in_page || role == WEB_DOCUMENT, nodes)?;
        }
        Ok(())
    }

    fn describe(&self, item: &Item, role: u32, properties: &mut Properties) -> zbus::Result<Node> {
        let interfaces: Vec<String> = self.call(item, "org.a11y.atspi.Accessible.GetInterfaces", &())?;
        let has_text = role != LIST && interfaces.iter().any(|name| name == "org.a11y.atspi.Text");
        let text = if has_text { self.call(item, "org.a11y.atspi.Text.GetText", &(0, -1))? } else { String::new() };
        let states: Vec<u32> = self.call(item, "org.a11y.atspi.Accessible.GetState", &())?;
        let has = |bit: u32| states[0] >> bit & 1 == 1;
        let mut node = Node {
            role: match role {
                43 | 62 | 130 => Role::Button,
                7 => Role::CheckBox,
                16 => Role::Dialog,
                79 => Role::Field,
                11 => Role::Menu,
                39 | 110 | 111 => Role::Region,
                _ => Role::Other,
            },
            name: typed(properties.remove("Name"))?,
            text: text.replace('\u{fffc}', "").trim().to_owned(),
            description: typed(properties.remove("Description"))?,
            is_on: has(4) || has(20),
            is_focused: has(12),
            is_focusable: has(11),
            is_enabled: has(8),
            bounds: (0, 0, 0, 0),
            item: item.clone(),
        };
        if node.is_control() {
            node.bounds = self.call(item, "org.a11y.atspi.Component.GetExtents", &0u32)?;
        }
        Ok(node)
    }

    fn call<T: DeserializeOwned + Type>(
        &self,
        item: &Item,
        member: &str,
        body: &(impl Serialize + Type),
    ) -> zbus::Result<T> {
        let (interface, method) = member.rsplit_once('.').unwrap();
        zbus::block_on(self.0.call_method(Some(item.0.as_str()), &item.1, Some(interface), method, body))?
            .body()
            .deserialize()
    }
}

fn typed<T: TryFrom<OwnedVariant>>(property: Option<OwnedVariant>) -> zbus::Result<T> {
    property.and_then(|value| value.try_into().ok()).ok_or(zbus::Error::InvalidReply)
}
