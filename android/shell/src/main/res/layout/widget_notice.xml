<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@android:id/background"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:background="@drawable/widget_paper"
    android:gravity="center"
    android:orientation="vertical">

    <ImageView
        android:layout_width="48dp"
        android:layout_height="48dp"
        android:importantForAccessibility="no"
        android:src="@drawable/hero" />

    <TextView
        android:id="@+id/hint"
        style="@style/WidgetHint"
        android:gravity="center"
        android:paddingTop="4dp"
        android:paddingBottom="0dp"
        android:text="@string/journal_name" />
</LinearLayout>
