use crate::driver::App;
use crate::expeditions::at_the_title;

#[test]
fn two_windows_join_by_code_play_warp_and_part() {
    let host = at_the_title(App::new(), "Wren");
    ["Create lobby", "Seed"].into_iter().for_each(|name| host.tap(name));
    // On this map a pillar stands between the first door and every enemy.
    host.press("ctrl+a");
    host.types("571433");
    host.tap("Open to others");
    host.scroll_and_tap("Copy");
    host.sees("The code is copied.");
    host.audit();
    let code = host.desktop.run("xclip", &["-out", "-selection", "clipboard"]);
    host.sees(&code);

    let guest = at_the_title(host.another(), "<b>Ash</b>");
    guest.tap("Join lobby");
    guest.audit();
    guest.types(&format!("X{}\n", &code[1..]));
    guest.sees("That code has a typo in it.");
    guest.press("ctrl+a");
    guest.types(&format!("{}\n", code.to_lowercase().replace(' ', "")));
    ["Healer", "Knight"].into_iter().for_each(|name| guest.tap(name));
    host.tap("Waiting for 1 guest");
    host.control("Remove <b>Ash</b>");
    host.audit();
    guest.audit();
    guest.tap("I’m ready");
    host.tap("Start");

    guest.sees("You rest, and heal.");
    host.repeats_until("keydown Right sleep 0.4 keyup Right", "Mosswood, with your hero in it");
    for (answer, notice) in [("Decline", "Wren declined."), ("Accept", "Wren accepted.")] {
        ["Map", "Warp to Wren"].into_iter().for_each(|name| guest.tap(name));
        guest.sees("You have asked to warp to Wren.");
        // The request lapses after 15 seconds, and one reading of a game's page can take several.
        ["Attack", answer].into_iter().for_each(|name| host.tap_on_seeing("<b>Ash</b> asks to warp to you.", name));
        guest.sees(notice);
    }
    guest.sees("Mosswood, with your hero in it");

    ["Menu", "Exit to the menu"].into_iter().for_each(|name| guest.tap(name));
    host.sees("<b>Ash</b> has dropped out");
    guest.tap("Rejoin");
    host.sees("<b>Ash</b> is back.");
    ["Menu", "Exit to the menu"].into_iter().for_each(|name| host.tap(name));
    guest.sees("The host has closed the lobby. You keep what you had earned.");
    host.tap("Continue");
    host.sees("Mosswood, with your hero in it");
}
