"""Works the exported page in headless Chromium. Set JENGA_SCREENSHOTS to a folder to keep pictures."""

import json
import os
import pathlib
import shutil
import subprocess
import tempfile
import unittest

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait


def jenga(*arguments, stdin=""):
    return subprocess.run([os.environ["JENGA"], *arguments], input=stdin, check=True, capture_output=True, text=True).stdout


class Viewer(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.page = pathlib.Path(folder.name, "tower.html")
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                     "disable-component-update", "disable-sync", "disable-dev-shm-usage"]:
            options.add_argument("--" + flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        cls.browser = webdriver.Chrome(options=options, service=Service(shutil.which("chromedriver")))
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])
        self.assertEqual(self.browser.execute_script("return performance.getEntriesByType('resource')"), [])
        if folder := os.environ.get("JENGA_SCREENSHOTS"):
            self.picture()
            self.browser.save_screenshot(os.path.join(folder, self._testMethodName + ".png"))

    def open(self, *arguments, phone=False, scheme="light"):
        jenga("export", *arguments, "-o", str(self.page))
        width, height = (360, 740) if phone else (1200, 760)
        send = self.browser.execute_cdp_cmd
        send("Emulation.setDeviceMetricsOverride",
             {"width": width, "height": height, "deviceScaleFactor": 2 if phone else 1, "mobile": phone})
        send("Emulation.setTouchEmulationEnabled", {"enabled": phone, "maxTouchPoints": 2})
        send("Emulation.setEmulatedMedia", {"features": [{"name": "prefers-color-scheme", "value": scheme}]})
        self.browser.get(self.page.as_uri())

    def element(self, name):
        return self.browser.find_element(By.ID, name)

    def picture(self, name="scene"):
        return self.browser.execute_async_script(
            "const [canvas, done] = arguments;"
            "requestAnimationFrame(() => requestAnimationFrame(() => done(canvas.toDataURL())))", self.element(name))

    def press(self, key):
        ActionChains(self.browser).send_keys(key).perform()

    def assert_redraws(self, action, name="scene"):
        before = self.picture(name)
        action()
        WebDriverWait(self.browser, 30).until(lambda _: self.picture(name) != before)

    def touch(self, *frames):
        send = self.browser.execute_cdp_cmd
        for index, fingers in enumerate(frames):
            points = [{"x": x, "y": 300, "id": finger} for finger, x in enumerate(fingers)]
            send("Input.dispatchTouchEvent", {"type": "touchMove" if index else "touchStart", "touchPoints": points})
        send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def test_each_step_shows_what_the_program_computes(self):
        found = json.loads(jenga("search", "5", "3", "--json"))
        steps = [json.loads(line) for line in jenga("replay", "5", "3", "-", "--json", stdin=" ".join(found["moves"])).splitlines()]
        self.open(found["tower"], "--colour-types")
        at_end = self.picture()
        self.element("first").click()
        self.assertEqual(self.element("genus").text, "0")
        for step in steps:
            self.assert_redraws(self.element("forward").click, "plot")
            facts = json.loads(jenga("genus", step["tower"], "--json"))
            self.assertEqual(self.element("genus").text, str(facts["genus"]))
            self.assertEqual(self.element("balanced").text, "yes" if facts["balanced"] else "no")
            self.assertEqual([int(output.text) for output in self.browser.find_elements(By.TAG_NAME, "output")],
                             [facts["type_i"], facts["type_ii"], facts["type_iii"]])
        self.assertEqual(self.picture(), at_end)

    def test_play_runs_from_the_start_to_the_end(self):
        self.open("--paper", "3", "3")
        self.element("play").click()
        WebDriverWait(self.browser, 30).until(lambda _: self.element("play").text == "Play")
        self.assertEqual(self.element("step").text, "4 / 4")

    def test_mouse_and_keys_turn_zoom_and_mark(self):
        self.open("--paper", "3", "18", "--scale", "75,25,15", scheme="dark")
        home = self.picture()
        scene = self.element("scene")
        self.assert_redraws(ActionChains(self.browser).drag_and_drop_by_offset(scene, 80, 20).perform)
        self.assert_redraws(ActionChains(self.browser).scroll(300, 300, 0, -200).perform)
        for key in [Keys.LEFT, Keys.UP, "+", "-", ",", ".", "v"]:
            self.assert_redraws(lambda: self.press(key))
        self.press("v0")
        self.assertEqual(self.picture(), home)
        self.assert_redraws(self.element("plot").click)
        self.assert_redraws(self.browser.find_element(By.CSS_SELECTOR, "[type=checkbox]").click)

    def test_a_phone_in_dark_mode_turns_and_pinches(self):
        self.open("--paper", "5", "4", "--colour-types", phone=True, scheme="dark")
        self.assertLessEqual(self.browser.execute_script("return document.documentElement.scrollWidth"), 360)
        self.assertEqual(self.browser.execute_script("return getComputedStyle(document.body).backgroundColor"), "rgb(27, 28, 31)")
        self.assert_redraws(lambda: self.touch([100], [130], [160]))
        self.assert_redraws(lambda: self.touch([100, 220], [95, 225], [90, 230]))

    def test_an_illegal_tower_has_no_moves_and_its_title_stays_text(self):
        title = "</title></script><img src=x onerror=alert(1)> {{data}} &lt;"
        self.open("X.X/X.X", "--title", title, "--colour-types")
        self.assertEqual(self.browser.title, title)
        self.assertEqual(self.browser.find_element(By.TAG_NAME, "h1").text, title)
        self.assertEqual(self.element("genus").text, "1")
        self.assertFalse(self.element("play").is_displayed())
        self.assert_redraws(lambda: self.press(Keys.UP * 8))


if __name__ == "__main__":
    unittest.main()
