"""A teacher's own copy: `nncourse new`, and the demos that it adds."""
