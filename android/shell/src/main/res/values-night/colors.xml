<?xml version="1.0" encoding="utf-8"?>
<!-- A test holds these to assets/styles/night.css. -->
<resources>
    <color name="paper">#171c2e</color>
    <color name="raised">#222941</color>
    <color name="control">#8089a8</color>
    <color name="ink">#f4ecdc</color>
    <color name="ink_soft">#adb3c9</color>
    <color name="accent">#f7b955</color>
    <color name="danger">#ff9a9a</color>
    <color name="done">#86cf8a</color>
    <color name="on_done">#12251a</color>
    <color name="sky">#141a33</color>
    <color name="on_sky">#f4ecdc</color>
    <color name="on_sky_soft">#c3c9de</color>
    <color name="health">#f26b6b</color>
    <color name="mana">#62aef2</color>
    <color name="xp_fill">#ffd873</color>
    <color name="track">#2e3652</color>
</resources>
