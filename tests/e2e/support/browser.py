"""The console in headless Chromium."""

import json
import os
import shutil
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.common.exceptions import (NoSuchElementException, StaleElementReferenceException,
                                        TimeoutException, WebDriverException)
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select, WebDriverWait

from gpu_sandbox.login import CLIENT_ID

LOGIN = {"console_client_id": CLIENT_ID}
# What ChromeDriver says when the page is replaced during a command.
_WHILE_NAVIGATING = ("aborted by navigation", "target navigated", "execution context",
                     "document unloaded", "does not belong to the document")
HOSTILE = '<img src=x onerror="document.title=1"><b>bold'
DESKTOP, PHONE = 1280, 390
_PATIENCE_SECONDS = 60
# Chromium without its own windows and toolbars, which cost more to draw than the console.
_CHROMIUM = "/usr/lib/chromium/chromium-headless-shell"
_FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
          "--disable-background-networking", "--disable-component-update", "--no-proxy-server",
          "--disable-dev-shm-usage", "--hide-scrollbars", "--force-prefers-reduced-motion",
          "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


def _program(name: str) -> str:
    path = shutil.which(name)
    assert path, f"{name} is not on PATH; ./dev test installs it"
    return path


def figure(value: Any, decimals: int = 2) -> str:
    """A number of the API as the console shows it."""
    return f"{Decimal(str(value)).quantize(Decimal(10) ** -decimals, ROUND_HALF_UP):,}"


class Browser:
    def __init__(self, folder: Path) -> None:
        self._downloads = folder / "downloads"
        options = webdriver.ChromeOptions()
        options.binary_location = _CHROMIUM
        for flag in _FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        options.ignore_local_proxy_environment_variables()
        self.driver = webdriver.Chrome(service=Service(_program("chromedriver")), options=options)
        self.driver.execute_cdp_cmd("Browser.grantPermissions", {
            "permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]})
        self.driver.execute_cdp_cmd("Browser.setDownloadBehavior", {
            "behavior": "allow", "downloadPath": str(self._downloads)})
        self.resize(DESKTOP)

    def close(self) -> None:
        self.driver.quit()

    def reset(self) -> None:
        """Leaves the page and its session, as if the tab were new."""
        self.script("if (location.protocol === 'http:') sessionStorage.clear()")
        self.driver.get("about:blank")
        self.resize(DESKTOP)

    def script(self, source: str, *arguments: Any) -> Any:
        return self.driver.execute_script(source, *arguments)

    def wait(self, condition: Callable[[], Any], what: str) -> Any:
        __tracebackhide__ = True
        waiting = WebDriverWait(self.driver, _PATIENCE_SECONDS, 0.05,
                                (NoSuchElementException, StaleElementReferenceException))

        def unless_navigating(_: Any) -> Any:
            try:
                return condition()
            except WebDriverException as error:
                if any(words in str(error.msg) for words in _WHILE_NAVIGATING):
                    return None
                raise

        try:
            return waiting.until(unless_navigating)
        except TimeoutException:
            shown = self.script("return document.body.innerText")
            raise AssertionError(f"no {what}; {self.errors()} on:\n{shown[:3000]}") from None

    def settle(self) -> None:
        """Waits until nothing on the page is loading."""
        self.wait(lambda: self.script("return !!document.querySelector('main .region')"
                                      " && !document.querySelector('[aria-busy]')"), "calm page")

    def open(self, broker: Any, address: str = "") -> None:
        """Loads the console afresh. `address` is what follows "#/"."""
        self.driver.get("about:blank")
        self.driver.get(f"{broker.url}/#/{address}" if address else f"{broker.url}/")
        self.settle()

    def sign_in(self, broker: Any, role: str, address: str = "", email: str = "") -> None:
        """Through the sandbox's issuer. The broker needs the settings in LOGIN."""
        self.reset()
        self.open(broker, address)
        self.click("Sign in")
        choice = self.find(f"button[value={role}]")
        if email:
            self.type("email", email)
        choice.click()
        self.settle()

    def find(self, selector: str) -> Any:
        return self.wait(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def texts(self, selector: str) -> list[str]:
        return self.script("return [...document.querySelectorAll(arguments[0])]"
                           ".map((element) => element.innerText.trim())", selector)

    def text(self, selector: str = "main") -> str:
        return "\n".join(self.texts(selector))

    def see(self, text: str, selector: str = "body") -> None:
        self.wait(lambda: text in self.text(selector), repr(text))

    def stat(self, label: str) -> str:
        return self.text(f"[data-stat={json.dumps(label)}]")

    def rows(self, label: str) -> list[dict[str, str]]:
        """The table of that name, by its columns' titles."""
        return [dict(row) for row in self.script("""
            const titles = [...arguments[0].tHead.rows[0].cells].map((cell) => cell.textContent);
            return [...arguments[0].tBodies[0].rows].map(
                (row) => [...row.cells].map((cell, at) => [titles[at], cell.innerText.trim()]));
            """, self.find(f"table[aria-label={json.dumps(label)}]"))]

    def click(self, label: str, within: str = "body") -> None:
        """Presses a button, link or summary by its text or aria-label, with the keyboard."""
        def press() -> bool:
            control = self.script("""
                const all = document.querySelectorAll(`${arguments[1]} :is(button, a, summary)`);
                const found = [...all]
                    .find((control) => !control.disabled && !control.closest('[aria-busy]')
                        && control.checkVisibility()
                        && [control.ariaLabel, control.innerText.trim()].includes(arguments[0]));
                found?.focus();  // at once, since a list does not reload under the keyboard
                return found;
                """, label, within)
            if control:
                control.send_keys(Keys.ENTER)
            return bool(control)
        self.wait(press, f"control {label!r}")

    def type(self, name: str, text: Any, within: str = "body") -> None:
        self.find(f"{within} [name={json.dumps(name)}]").send_keys(
            Keys.CONTROL, "a", Keys.NULL, str(text) or Keys.DELETE)

    def choose(self, name: str, value: str, within: str = "body") -> None:
        self.wait(lambda: not Select(self.find(f"{within} select[name={json.dumps(name)}]"))
                  .select_by_value(value), f"choice {value} of {name}")

    def clipboard(self) -> str:
        self.see("Copied", "#toasts")
        return self.script("return navigator.clipboard.readText()")

    def download(self, name: str) -> bytes:
        path = self._downloads / name
        self.wait(lambda: path.exists() and path.stat().st_size, f"download {name}")
        content = path.read_bytes()
        path.unlink()
        return content

    def errors(self) -> list[str]:
        """What the browser has complained of since the last call."""
        return [entry["message"] for entry in self.driver.get_log("browser")
                if entry["level"] in ("SEVERE", "WARNING")]

    def expect_refusals(self, status: int) -> None:
        """Chromium logs every refused request. This takes those that a test has caused."""
        errors = self.errors()
        assert errors and all(f"status of {status}" in error for error in errors), errors

    def resize(self, width: int, height: int = 900) -> None:
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})

    def use_scheme(self, scheme: str) -> None:
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {
            "features": [{"name": "prefers-color-scheme", "value": scheme}]})

    def check_page(self, name: str) -> None:
        """No markup from users, no unlabelled control, and no overflow at phone width."""
        assert not self.texts("main img, main b")
        assert not self.script("""return [...document.querySelectorAll('input, select, textarea')]
            .filter((control) => !control.labels.length && !control.ariaLabel)
            .map((control) => control.name)""")
        self.resize(PHONE)
        self.wait(lambda: self.script("return document.documentElement.scrollWidth") <= PHONE,
                  "fit at phone width")
        assert self.script("""
            const [brand, account] = document.querySelectorAll('.brand, #account');
            return account.offsetTop < brand.offsetTop + brand.offsetHeight"""), "the header wraps"
        if folder := os.environ.get("GPU_BROKER_SCREENSHOTS"):
            self._photograph(Path(folder), name)
        self.resize(DESKTOP)

    def _photograph(self, folder: Path, name: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for look, width, scheme in (("phone", PHONE, "light"), ("dark", DESKTOP, "dark"),
                                    ("light", DESKTOP, "light")):
            self.use_scheme(scheme)
            self.resize(width)
            height = self.script("return Math.max(innerHeight, document.body.scrollHeight)")
            self.resize(width, min(4000, height))
            self.driver.save_screenshot(str(folder / f"{name}-{look}.png"))
