<?xml version="1.0" encoding="utf-8"?>
<FrameLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@android:id/background"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:background="@drawable/widget_paper"
    android:clipToOutline="true">

    <ImageView
        android:id="@+id/camp"
        android:layout_width="match_parent"
        android:layout_height="match_parent"
        android:scaleType="centerCrop"
        android:src="@drawable/launcher_back" />

    <TextView
        android:id="@+id/rank"
        style="@style/WidgetText"
        android:layout_margin="10dp"
        android:background="@drawable/widget_pill"
        android:text="@string/camp_widget_name" />
</FrameLayout>
