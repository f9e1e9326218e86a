"""The Flask app. Its pages are in `routes`, and the modules here are what they share."""
