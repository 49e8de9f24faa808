from datetime import datetime

import pytest

from codaro_jupyter.automation.schedules import TaskSchedule
from codaro_jupyter.errors import InputError


@pytest.mark.parametrize(
    ("when", "zone", "after", "expected"),
    [
        ("@daily", "Asia/Seoul", "2027-01-02T12:00Z", ["2027-01-02T15:00Z", "2027-01-03T15:00Z"]),
        ("@every_15m", "UTC", "2027-01-02T12:01Z", ["2027-01-02T12:16Z", "2027-01-02T12:31Z"]),
        ("9:30", "Europe/London", "2027-07-01T08:30Z", ["2027-07-02T08:30Z"]),
        ("0 9 * * 1", "UTC", "2027-01-02T00:00Z", ["2027-01-04T09:00Z"]),
        ("0 9 * * 0", "UTC", "2027-01-02T00:00Z", ["2027-01-03T09:00Z"]),
        ("0 9 * * 5-7", "UTC", "2027-01-02T10:00Z", ["2027-01-03T09:00Z", "2027-01-08T09:00Z"]),
        ("0 9 5 * MON", "UTC", "2027-01-02T00:00Z", ["2027-01-04T09:00Z", "2027-01-05T09:00Z"]),
        ("*/20 * * * *", "Asia/Kolkata", "2027-01-02T00:00Z", ["2027-01-02T00:10Z", "2027-01-02T00:30Z"]),
        # The clocks skip 02:30, and then pass 01:30 twice.
        ("02:30", "America/New_York", "2027-03-13T12:00Z", ["2027-03-14T07:30Z", "2027-03-15T06:30Z"]),
        ("01:30", "America/New_York", "2027-11-06T12:00Z", ["2027-11-07T05:30Z", "2027-11-08T06:30Z"]),
        ("01:30", "America/New_York", "2027-11-07T06:10Z", ["2027-11-08T06:30Z"]),
        (
            "@hourly",
            "America/New_York",
            "2027-11-07T04:30Z",
            ["2027-11-07T05:00Z", "2027-11-07T06:00Z", "2027-11-07T07:00Z"],
        ),
    ],
)
def test_runs_come_when_cron_and_the_wall_clock_say(when, zone, after, expected):
    moment = datetime.fromisoformat(after).timestamp()
    schedule = TaskSchedule.checked(when, zone, moment)
    for text in expected:
        moment = schedule.next_after(moment)
        assert moment == datetime.fromisoformat(text).timestamp()


@pytest.mark.parametrize(
    "when", ["@every_0m", "25:00", "sometimes", "0 9 * *", "0 9 * * 8", "0 0 30 2 *", "* * * * */0"]
)
def test_a_schedule_that_never_comes_is_refused(when):
    with pytest.raises(InputError, match="not a schedule"):
        TaskSchedule.checked(when, "UTC", 1.8e9)


@pytest.mark.parametrize("zone", ["Mars/Olympus", "../x", "Asia"])
def test_an_unknown_time_zone_is_refused(zone):
    with pytest.raises(InputError, match="not a time zone"):
        TaskSchedule.checked("@daily", zone, 1.8e9)
