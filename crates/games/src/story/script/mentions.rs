//! The names that a script spells out, which can be checked without running it.

use rules::hero::Attribute;

use super::SavedValue;
use super::names::{GAME_ATTRIBUTES, HERO_FIELDS};
use super::syntax::{Action, Expr, Statement};
use crate::story::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mention {
    /// An item or a character.
    Thing(Name),
    Room(Name),
    /// A room and one of its ways.
    Exit(Name, Name),
    Reward(Name),
    Quest(Name),
    /// A field of `game.hero` that does not exist.
    UnknownOfHero(Name),
    Reads(Name),
    Writes(Name),
    /// The script moves the player to this room. `None` if the room is known only at run time.
    Moves(Option<Name>),
    /// The script asks whether this room was visited. `None` if the room is known only at run time.
    Visited(Option<Name>),
}

pub(super) fn in_block(block: &[Statement], found: &mut dyn FnMut(usize, Mention)) {
    for Statement { line, action } in block {
        let here = &mut |mention| found(*line, mention);
        match action {
            Action::Evaluate(expr) => in_expr(expr, here),
            Action::Assign(targets, value) => {
                for target in targets {
                    in_assignment(target, value, here);
                }
                in_expr(value, here);
            }
            Action::Update(target, _, value) => [target, value].into_iter().for_each(|expr| in_expr(expr, here)),
            Action::If(test, then, otherwise) => {
                in_expr(test, here);
                in_block(then, found);
                in_block(otherwise, found);
            }
            Action::For(_, expr, body) | Action::While(expr, body) => {
                in_expr(expr, here);
                in_block(body, found);
            }
            Action::Break | Action::Continue | Action::Pass => {}
        }
    }
}

fn in_assignment(target: &Expr, value: &Expr, found: &mut dyn FnMut(Mention)) {
    match on_game(target) {
        Some(name) if &**name == "active_map" => {
            spelled(value).map(Mention::Room).into_iter().for_each(&mut *found);
            found(Mention::Moves(room_named(value)));
        }
        Some(name) => found(Mention::Writes(name.clone())),
        None => in_expr(target, found),
    }
}

pub(super) fn in_expr(expr: &Expr, found: &mut dyn FnMut(Mention)) {
    mention(expr).into_iter().for_each(&mut *found);
    let mut visit = |expr: &Expr| in_expr(expr, found);
    match expr {
        Expr::Literal(_) | Expr::Name(_) => {}
        Expr::List(all) | Expr::Format(all) | Expr::Function(_, all) | Expr::And(all) | Expr::Or(all) => {
            all.iter().for_each(visit);
        }
        Expr::Attribute(inner, _) | Expr::Not(inner) => visit(inner),
        Expr::Index(left, right) | Expr::Arithmetic(left, _, right) => [&**left, right].into_iter().for_each(visit),
        Expr::Method(object, _, arguments) => arguments.iter().chain([&**object]).for_each(visit),
        Expr::Compare(first, rest) => rest.iter().map(|(_, expr)| expr).chain([&**first]).for_each(visit),
        Expr::Choose(parts) => parts.iter().for_each(visit),
    }
}

fn mention(expr: &Expr) -> Option<Mention> {
    match expr {
        Expr::Attribute(room, name) if &**name == "visited" => Some(Mention::Visited(room_named(room))),
        Expr::Attribute(hero, name) if on_game(hero).is_some_and(|name| &**name == "hero") => {
            let is_known = HERO_FIELDS.contains(&&**name) || Attribute::named(name).is_some();
            (!is_known).then(|| Mention::UnknownOfHero(name.clone()))
        }
        Expr::Attribute(..) => {
            on_game(expr).filter(|name| !GAME_ATTRIBUTES.contains(&&***name)).cloned().map(Mention::Reads)
        }
        Expr::Method(object, method, arguments) => match (&**method, arguments.as_slice()) {
            ("item" | "place_item" | "remove_item", [name, ..]) => spelled(name).map(Mention::Thing),
            ("append" | "remove" | "drop", [name, ..]) if is_pocket(object) => spelled(name).map(Mention::Thing),
            ("map", [name]) => spelled(name).map(Mention::Room),
            ("reward", [name]) => spelled(name).map(Mention::Reward),
            ("ask" | "met", [name]) => spelled(name).map(Mention::Quest),
            ("lock" | "unlock", [room, way]) => Some(Mention::Exit(room_named(room)?, spelled(way)?)),
            _ => None,
        },
        Expr::Compare(name, rest) if rest.iter().any(|(_, list)| is_pocket(list)) => spelled(name).map(Mention::Thing),
        _ => None,
    }
}

fn on_game(expr: &Expr) -> Option<&Name> {
    match expr {
        Expr::Attribute(object, name) if matches!(&**object, Expr::Name(game) if &**game == "game") => Some(name),
        _ => None,
    }
}

fn is_pocket(expr: &Expr) -> bool {
    matches!(expr, Expr::Name(name) | Expr::Attribute(_, name) if matches!(&**name, "Pocket" | "pocket" | "itemlist"))
}

fn spelled(expr: &Expr) -> Option<Name> {
    match expr {
        Expr::Literal(SavedValue::Text(name)) => Some(name.clone()),
        _ => None,
    }
}

fn room_named(expr: &Expr) -> Option<Name> {
    match expr {
        Expr::Method(_, method, arguments) if &**method == "map" => spelled(arguments.first()?),
        _ => spelled(expr),
    }
}
