from site_tools.demos.dog_or_cat.demo import DogOrCat

__all__ = ["DogOrCat"]
