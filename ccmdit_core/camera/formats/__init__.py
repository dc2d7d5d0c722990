"""Camera files. `reading` and `writing` are the way in; the other modules each know some formats."""
