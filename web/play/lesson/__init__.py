"""Learning a game in a minute: by playing a prepared deal, or from one pictured screen."""
