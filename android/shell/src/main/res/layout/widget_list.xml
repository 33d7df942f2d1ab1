<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@android:id/background"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:background="@drawable/widget_paper"
    android:orientation="vertical">

    <LinearLayout
        android:layout_width="match_parent"
        android:layout_height="52dp"
        android:background="@drawable/widget_sky"
        android:gravity="center_vertical"
        android:paddingStart="16dp"
        android:paddingEnd="4dp">

        <TextView
            android:id="@+id/name"
            style="@style/WidgetText"
            android:layout_width="0dp"
            android:layout_marginEnd="8dp"
            android:layout_weight="1"
            android:fontFamily="serif"
            android:text="@string/list_widget_name"
            android:textColor="@color/on_sky"
            android:textSize="18sp"
            android:textStyle="bold" />

        <TextView android:id="@+id/count" style="@style/WidgetText" android:textColor="@color/on_sky_soft" />

        <ImageView
            android:id="@+id/add"
            android:layout_width="48dp"
            android:layout_height="48dp"
            android:padding="12dp"
            android:src="@drawable/plus" />
    </LinearLayout>

    <TextView android:id="@+id/hint" style="@style/WidgetHint" android:text="@string/list_widget_description" />

    <LinearLayout
        android:id="@+id/rows"
        android:layout_width="match_parent"
        android:layout_height="wrap_content"
        android:orientation="vertical" />
</LinearLayout>
