<?xml version="1.0" encoding="utf-8"?>
<!-- Stands in for Fyne's default manifest, which asks for the network and for storage. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
	package="@ID@"
	android:versionCode="@BUILD@"
	android:versionName="@VERSION@">
	<application android:label="Minofall" android:debuggable="false">
		<activity android:name="org.golang.app.GoNativeActivity"
			android:label="Minofall"
			android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboardHidden|uiMode"
			android:exported="true"
			android:theme="@android:style/Theme">
			<meta-data android:name="android.app.lib_name" android:value="Minofall" />
			<intent-filter>
				<action android:name="android.intent.action.MAIN" />
				<category android:name="android.intent.category.LAUNCHER" />
			</intent-filter>
		</activity>
	</application>
</manifest>
