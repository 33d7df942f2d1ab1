//! The part of Python that stories may use.

pub(super) use rustpython_parser::ast::CmpOp as Comparison;

use super::Saved;
use crate::games::story::Name;

#[derive(Debug)]
pub(super) struct Statement {
    pub line: usize,
    pub action: Action,
}

#[derive(Debug)]
pub(super) enum Action {
    Evaluate(Expr),
    Assign(Vec<Expr>, Expr),
    /// `+=` and its kin.
    Update(Expr, Operator, Expr),
    If(Expr, Vec<Statement>, Vec<Statement>),
    For(Expr, Expr, Vec<Statement>),
    While(Expr, Vec<Statement>),
    Break,
    Continue,
    Pass,
}

#[derive(Debug)]
pub(super) enum Expr {
    Literal(Saved),
    Name(Name),
    List(Vec<Expr>),
    Format(Vec<Expr>),
    Attribute(Box<Expr>, Name),
    Index(Box<Expr>, Box<Expr>),
    Function(Name, Vec<Expr>),
    Method(Box<Expr>, Name, Vec<Expr>),
    Not(Box<Expr>),
    Arithmetic(Box<Expr>, Operator, Box<Expr>),
    And(Vec<Expr>),
    Or(Vec<Expr>),
    Compare(Box<Expr>, Vec<(Comparison, Expr)>),
    /// The test, then the value if it holds, then the other.
    Choose(Box<[Expr; 3]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}
