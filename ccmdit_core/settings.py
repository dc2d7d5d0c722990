"""The base of all that is read from a user's JSON or TOML: paths, recipes, and a file's description of its model."""

from pydantic import BaseModel, ConfigDict


class Settings(BaseModel):
    """A misspelt key is refused, so that it is never silently ignored."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)
