<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@android:id/background"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:background="@drawable/widget_paper"
    android:orientation="vertical">

    <LinearLayout
        android:layout_width="match_parent"
        android:layout_height="68dp"
        android:background="@drawable/widget_sky"
        android:gravity="center_vertical"
        android:paddingStart="12dp"
        android:paddingEnd="14dp">

        <ImageView
            android:id="@+id/hero"
            android:layout_width="wrap_content"
            android:layout_height="64dp"
            android:layout_gravity="bottom"
            android:adjustViewBounds="true"
            android:importantForAccessibility="no"
            android:src="@drawable/hero" />

        <LinearLayout style="@style/WidgetMeter">

            <TextView
                android:id="@+id/name"
                style="@style/WidgetText"
                android:fontFamily="serif"
                android:text="@string/journal_name"
                android:textColor="@color/on_sky"
                android:textSize="20sp"
                android:textStyle="bold" />

            <TextView android:id="@+id/rank" style="@style/WidgetText" android:textColor="@color/on_sky_soft" />
        </LinearLayout>

        <LinearLayout
            android:layout_width="wrap_content"
            android:layout_height="wrap_content"
            android:background="@drawable/widget_pill">

            <ImageView style="@style/WidgetIcon" android:src="@drawable/coin" />
            <TextView android:id="@+id/gold" style="@style/WidgetText" android:textSize="14sp" />
        </LinearLayout>
    </LinearLayout>

    <LinearLayout
        android:id="@+id/bars"
        android:layout_width="match_parent"
        android:layout_height="wrap_content"
        android:paddingStart="10dp"
        android:paddingTop="8dp"
        android:paddingEnd="10dp"
        android:paddingBottom="4dp">

        <LinearLayout style="@style/WidgetMeter">

            <LinearLayout android:layout_width="match_parent" android:layout_height="wrap_content">
                <ImageView style="@style/WidgetIcon" android:src="@drawable/health" />
                <TextView android:id="@+id/health" style="@style/WidgetText" />
            </LinearLayout>

            <ProgressBar android:id="@+id/health_bar" style="@style/WidgetBar" android:progressDrawable="@drawable/bar_health" />
        </LinearLayout>

        <LinearLayout style="@style/WidgetMeter">

            <LinearLayout android:layout_width="match_parent" android:layout_height="wrap_content">
                <ImageView style="@style/WidgetIcon" android:src="@drawable/mana" />
                <TextView android:id="@+id/mana" style="@style/WidgetText" />
            </LinearLayout>

            <ProgressBar android:id="@+id/mana_bar" style="@style/WidgetBar" android:progressDrawable="@drawable/bar_mana" />
        </LinearLayout>

        <LinearLayout style="@style/WidgetMeter">

            <LinearLayout android:layout_width="match_parent" android:layout_height="wrap_content">
                <ImageView style="@style/WidgetIcon" android:src="@drawable/xp" />
                <TextView android:id="@+id/xp" style="@style/WidgetText" />
            </LinearLayout>

            <ProgressBar android:id="@+id/xp_bar" style="@style/WidgetBar" android:progressDrawable="@drawable/bar_xp" />
        </LinearLayout>
    </LinearLayout>

    <TextView android:id="@+id/hint" style="@style/WidgetHint" android:text="@string/widget_description" />

    <LinearLayout
        android:id="@+id/rows"
        android:layout_width="match_parent"
        android:layout_height="wrap_content"
        android:orientation="vertical" />
</LinearLayout>
