// Swift Testing loads a module of this name in a file that also imports CoreGraphics.
