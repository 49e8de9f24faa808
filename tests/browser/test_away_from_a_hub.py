import pytest
from playwright.sync_api import expect

from tests.browser.lab import button


@pytest.mark.parametrize(
    ("view", "label", "target"), [("my-classes", "Open Progress", "progress"), ("hub", "Open the Class view", "class")]
)
def test_the_hubs_views_lead_to_what_works_without_one(lab, view, label, target):
    lab.show(view)
    expect(lab.sidebar).to_contain_text("This server is not on one.")
    button(lab.sidebar, label).click()
    expect(lab.page.locator(f"#cdr-view-{target}")).to_be_visible()
