"""Camera control with no trained adapter: the start picture rendered along the path, and a guide made from that."""
