//! What players type.

use super::*;

#[test]
fn the_usual_short_forms_all_work() {
    for line in
        ["n", "N", "north", "go north", "Go North.", "walk n", "move north", "go to the kitchen", "please go north"]
    {
        assert_eq!(Table::after(line).room(), "Kitchen", "{line}");
    }
    for line in [
        "take",
        "get all",
        "take everything from the hall",
        "TAKE THE BRASS KEY",
        "pick up key",
        "pick the key up",
        "grab brass",
        "x key. take it",
        "  take\u{a0}my  keys ",
    ] {
        assert_eq!(Table::after(line).pocket(), ["Brass Key"], "{line}");
    }
    for (short, long) in
        [("l", "show"), ("i", "inventory"), ("x door", "examine door"), ("look at the oak door", "examine lock")]
    {
        assert_eq!(Table::house().types(short), Table::house().types(long));
    }
    for line in ["take key. drop it", "take key and put it down", "take key, then drop all"] {
        assert!(Table::after(line).answer().ends_with("You leave the Brass Key here."), "{line}");
    }
}

#[test]
fn a_bare_leave_goes_out() {
    assert_eq!(Table::after("leave").room(), "Yard");
    assert_eq!(Table::after("leave. leave").room(), "Hall");
    assert_eq!(Table::after("n").types("leave"), "Which way? Exits: south, through the hatch.");
}

#[test]
fn a_chain_runs_in_order_and_stops_at_a_refusal() {
    assert_eq!(Table::after("take key. n. s. use it on door. d").room(), "Cellar");
    let mut table = Table::house();
    assert_eq!(table.types("down. n"), "The door is locked. (Stopped before “n”.)");
    assert_eq!(table.room(), "Hall");
}

#[test]
fn a_chain_is_not_cut_within_a_name_and_lends_its_verb() {
    let mut table = Table::after("n");
    assert_eq!(table.types("x Mrs. Cook"), "She is floury.");
    assert_eq!(table.types("examine stove, apple and cook"), "Black iron. Red. She is floury.");
    assert_eq!(table.types("cook, look sharp"), "“Mind the stove.”");
    assert_eq!(table.types("tell the cook to look sharp"), "“Mind the stove.”");
}

#[test]
fn again_repeats_the_last_act() {
    assert_eq!(Table::house().types("again"), "There is nothing to do again yet.");
    assert_eq!(Table::after("x door").types("g"), "It has a brass lock.");
}

#[test]
fn again_does_not_repeat_itself_whatever_the_save_says() {
    let mut table = Table::house();
    table.game.last = Some(Act::Again);
    assert_eq!(table.types("again"), "There is nothing to do again yet.");
}

#[test]
fn an_ambiguous_noun_gets_a_question_that_a_word_answers() {
    let mut table = Table::after("take key. n. hatch");
    assert_eq!(table.types("x key"), "Which do you mean, the Iron Key or the Brass Key?");
    assert_eq!(table.types("the brass one"), "Shiny.");
    // Only one of them could be taken.
    assert_eq!(table.types("take key"), "You pick up the Iron Key.");
    table.types("x key");
    assert_eq!((table.types("east").len(), table.room()), (table.answer().len(), "Yard"));
}

#[test]
fn a_missing_noun_is_asked_for() {
    let mut table = Table::house();
    assert_eq!(table.types("examine"), "Examine what?");
    assert_eq!(table.types("door"), "It has a brass lock.");
}

#[test]
fn a_near_miss_gets_a_suggestion_that_yes_accepts() {
    let mut table = Table::house();
    assert_eq!(table.types("exmaine door"), "I do not know the word “exmaine”. Did you mean “examine door”?");
    assert_eq!(table.types("take the bras key"), "You pick up the Brass Key.");
    assert_eq!(table.types("x dor"), "I do not know the word “dor”. Did you mean “x door”?");
    assert_eq!(table.types("yes"), "It has a brass lock.");
    assert_eq!(table.types("go nrth"), "I do not know the word “nrth”. Did you mean “go north”?");
}

#[test]
fn an_unknown_word_is_named() {
    let mut table = Table::house();
    assert_eq!(table.types("Frobnicate door"), "I do not know the word “Frobnicate” as a command. “help” lists them.");
    assert_eq!(table.types("take the Zürich key"), "I do not know the word “Zürich”.");
    assert_eq!(table.types("take iron key"), "You see no “iron key” here.");
    assert_eq!(table.types("x hall"), "You need not worry about “hall”.");
    assert_eq!(table.types("take it"), "I am not sure what “it” means here.");
}

#[test]
fn one_deed_may_be_put_in_several_ways() {
    for line in ["give cook the apple", "give apple", "use apple on cook", "offer the apple to Mrs Cook"] {
        assert_eq!(Table::after("n. take apple").types(line), "“For the pie.”", "{line}");
    }
    assert_eq!(Table::house().types("open sesame"), "Click.");
    assert_eq!(Table::after("n").types("kindle the stove"), "Whoosh. −10 mana, which leaves 90.");
    for line in ["ring", "use bell", "ring the bell loudly"] {
        assert_eq!(Table::after("take key. d").types(line), "Bong.", "{line}");
    }
}

#[test]
fn nonsense_an_empty_line_and_a_very_long_one_get_a_civil_answer() {
    let mut table = Table::house();
    let before = table.game.world.clone();
    for line in ["", "   ", "...", "\0\u{1b}"] {
        assert_eq!(table.types(line), "Type a command, such as “look”. “help” lists them.");
    }
    assert_eq!(table.types("🐸"), "I do not know the word “🐸” as a command. “help” lists them.");
    assert_eq!(
        table.types(&"n".repeat(10_000)),
        "That is more than I can take in. Please keep a line to 500 characters."
    );
    assert_eq!(
        table.types(&"n. s. ".repeat(11)),
        "That is more than I can take in. Please keep a line to 20 commands."
    );
    assert_eq!(table.game.world, before);
    assert!(table.game.log.iter().all(|passage| passage.text.len() < 200));
}

#[test]
fn a_thing_may_be_named_by_signs_alone() {
    for name in ["???", "?", "...", "* *"] {
        let item = format!(r#"{{name: "{name}", desc: "Odd.", weight: 1}}"#);
        let mut table = Table::of(&house_with(
            &[
                ("item: \"Apple\"", &format!("item: \"{name}\"")),
                ("give Apple", "give Anvil"),
                ("game.pocket.remove('Apple')", "game.lit = False"),
            ],
            &[("items/apple.item", &item)],
        ));
        table.types("north");
        table.types(&format!("take {name}"));
        assert_eq!((table.types(&format!("examine {name}")).as_str(), table.pocket()), ("Odd.", vec![name]));
    }
}

#[test]
fn words_that_the_story_listens_for_can_be_stated_written_or_told() {
    for line in [
        "it is open sesame",
        "It’s “open sesame”!",
        "the answer is open sesame",
        "answer open sesame",
        "write open sesame on the door",
        "say it was open sesame",
    ] {
        assert_eq!(Table::house().types(line), "Click.", "{line}");
    }
    let mut table = Table::of(&house_with(&[("ask Mrs Cook about weather", "say yes")], &[]));
    table.types("n");
    for line in ["yes", "tell her yes", "tell the cook it is yes"] {
        assert_eq!(table.types(line), "“Wet.”", "{line}");
    }
}

#[test]
fn a_question_is_put_to_whoever_is_here() {
    for (line, answer) in [
        ("what is wrong with the stove?", "“It wants a spark.”"),
        ("ask the cook how the weather is", "“Wet.”"),
        ("who did it?", "“Mind the stove.”"),
        ("comfort her", "“Mind the stove.”"),
    ] {
        assert_eq!(Table::after("n").types(line), answer, "{line}");
    }
}

#[test]
fn a_buttons_words_can_be_typed() {
    let mut table = Table::of(&house_with(
        &[(r#"on: "say open sesame","#, r#"on: "say open sesame", label: "May we come in?","#)],
        &[],
    ));
    assert_eq!(table.types("may we come in"), "Click.");
}

#[test]
fn climbing_goes_up_and_it_stays_the_thing_after_a_talk() {
    assert_eq!(Table::after("take key. d. climb the stairs").room(), "Hall");
    assert_eq!(Table::after("n. x apple. talk to cook. take it").pocket(), ["Apple"]);
    assert_eq!(Table::house().types("knock on door"), "You knock. Nobody comes.");
}
