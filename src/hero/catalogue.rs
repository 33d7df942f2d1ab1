//! Every item that a hero can own, from `assets/catalogue.json`.

use std::sync::LazyLock;

use serde::Deserialize;

/// Its id also names its words (`item-ID` in the locales) and its picture (`icon-ID`).
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Ware {
    pub id: String,
    #[serde(flatten)]
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Purpose {
    Food { heals: i64 },
    Keepsake,
}

/// A test holds the file to its shape.
static CATALOGUE: LazyLock<Vec<Ware>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../assets/catalogue.json")).unwrap_or_default());

pub(crate) fn all() -> &'static [Ware] {
    &CATALOGUE
}

pub(crate) fn find(id: &str) -> Option<&'static Ware> {
    all().iter().find(|ware| ware.id == id)
}
