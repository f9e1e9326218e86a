"""What a teacher reads about a class or a pupil. Screen, print and export share a `Standing`."""
