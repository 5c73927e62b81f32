import pytest

from bot.rules.versions import Range


@pytest.mark.parametrize(
    ("wanted", "version", "holds"),
    [
        (">=3.0", "3.0.0rc1", True),
        ("<3.0", "3.0.0rc1", False),
        ("==2.6.1", "2.6.1.post120", True),
        ("==2.6", "2.6.2", True),
        ("!=2.6", "2.6.2", False),
        (">=2.9", "2.10.0", True),
        (">=2.6.1", "2.6", None),
        (">=2.6.0", "2.6", True),
        ("==2.6.1", "2.6", None),
        ("<3.2", "3", None),
        (">=3,<4", "3", True),
        (">=3.1,<3.0", "2", False),
        ("<2.7.0.3", "2.7.0", True),
        ("*", "1.0", True),
        ("*", None, None),
        (">=1", None, None),
    ],
)
def test_three_values(wanted, version, holds):
    assert Range.parse(wanted).holds(version) is holds
