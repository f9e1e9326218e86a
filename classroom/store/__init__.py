"""What is stored: the models, each game's log, and the migrations."""
