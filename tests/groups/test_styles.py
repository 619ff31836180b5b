import re

from tablee.service.pages import WEB


def leading_classes(path):
    return set(re.findall(r"^ *\.([\w-]+)(?![\w.-])", path.read_text("utf-8"), re.MULTILINE))


def test_the_groups_styles_reach_no_other_page():
    """They stay loaded when a group's page opens a table or a sheet."""
    others = {name for path in WEB.glob("styles/*.css") for name in leading_classes(path)}
    own = leading_classes(WEB / "group" / "styles.css")
    assert len(own) > 15
    assert own & others == set()
