"""When an option has no effect. It is data, not code, so that the page can apply it too."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from prismbox.engine.components import box_in
from prismbox.engine.options import Value


@dataclass(frozen=True)
class Idle:
    """An option has no effect wherever all of these conditions hold."""

    option: str
    reason: str  # follows "It has no effect here:"
    # Each of these options has one of its values.
    when: Mapping[str, Collection[Value]] = field(default_factory=dict, kw_only=True)
    # None of these options has one of its values.
    unless: Mapping[str, Collection[Value]] = field(default_factory=dict, kw_only=True)
    # Each of these options holds a designer's own list, with none of its pieces.
    lacking: Mapping[str, Collection[str]] = field(default_factory=dict, kw_only=True)
    # It still matters to people, as a timer or a hint does.
    bots_only: bool = field(default=False, kw_only=True)

    def holds(self, options: Mapping[str, Value]) -> bool:
        return (
            all(options[name] in values for name, values in self.when.items())
            and not any(options[name] in values for name, values in self.unless.items())
            and all(
                options[name] and box_in(str(options[name])).keys().isdisjoint(pieces)
                for name, pieces in self.lacking.items()
            )
        )
