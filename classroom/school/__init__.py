"""What people do. The modules here run classes and lessons; each package has a topic."""
