"""A small shop, so that the admin has more kinds of field than users and groups bring."""
