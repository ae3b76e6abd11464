from tests.fake_device import Tablet


def test_an_owners_timers_jobs_and_callbacks_stop_with_it_and_its_parent_goes_on():
    tablet, ran = Tablet(), []
    parent = tablet.app.tasks
    child = parent.group()

    def endless():
        while True:
            tablet.device.clock += 1
            yield

    child.after(100, lambda: ran.append("timer"))
    child.every(100, lambda: ran.append("beat"))
    child.work(endless(), ran.append)
    callback = child.group().once(ran.append)
    parent.after(100, lambda: ran.append("parent"))
    child.cancel()
    callback("device")
    assert len(tablet.device.timers) == 1
    tablet.device.pass_time(1000)
    assert ran == ["parent"]


def test_a_pages_tasks_stop_when_another_page_opens():
    tablet, ran = Tablet(), []
    tablet.app.tasks.group().every(100, lambda: ran.append("beat"))
    tablet.device.pass_time(350)
    tablet.app.open_address("settings")
    tablet.device.pass_time(1000)
    assert ran == ["beat"] * 3
