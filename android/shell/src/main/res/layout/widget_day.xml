<?xml version="1.0" encoding="utf-8"?>
<ImageView xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/day"
    android:layout_width="0dp"
    android:layout_height="19dp"
    android:layout_weight="1"
    android:importantForAccessibility="no" />
