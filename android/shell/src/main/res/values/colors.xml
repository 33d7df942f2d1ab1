<?xml version="1.0" encoding="utf-8"?>
<!-- A test holds these to assets/styles/tokens.css. -->
<resources>
    <color name="paper">#fbf5e9</color>
    <color name="raised">#fffdf8</color>
    <color name="control">#8f7f6c</color>
    <color name="ink">#33242b</color>
    <color name="ink_soft">#6b5b55</color>
    <color name="accent">#b0432a</color>
    <color name="danger">#b02a3c</color>
    <color name="done">#33713b</color>
    <color name="on_done">#fffdf8</color>
    <color name="sky">#bfe3e0</color>
    <color name="on_sky">#33242b</color>
    <color name="on_sky_soft">#4d4448</color>
    <color name="health">#d6434a</color>
    <color name="mana">#3580d0</color>
    <color name="xp_fill">#fbc53f</color>
    <color name="track">#f1e7d3</color>
</resources>
