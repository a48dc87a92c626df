"""An Edition and layout files to Scenes."""
