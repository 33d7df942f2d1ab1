<?xml version="1.0" encoding="utf-8"?>
<!-- All is declared in the app's manifest. -->
<manifest />
