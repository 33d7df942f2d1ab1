<?xml version="1.0" encoding="utf-8"?>
<!-- AppCompat is published by Google alone. -->
<resources>
    <style name="Theme.AppCompat.DayNight.NoActionBar" parent="android:Theme.Material.Light.NoActionBar" />
</resources>
