"""The full screen: the app, its screens and its boards."""
