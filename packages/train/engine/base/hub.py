"""The commits at which the default pretrained models are fetched. A model that the user names is taken as it is."""

COMMITS = {
    "google/siglip2-base-patch16-256": "3f9f96cb90da5dbc758b01813f2f6f1aee24c1ab",
    "HuggingFaceTB/SmolLM2-360M": "f8027fd0eaeea54caa13c31d31b9fdc459c38b49",
}


def revision(name: str) -> str:
    return COMMITS.get(name, "main")
