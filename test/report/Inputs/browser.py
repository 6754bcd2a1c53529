"""Drives headless Chromium over its DevTools pipe, with real keys and clicks."""

import base64
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--remote-debugging-pipe",
]
KEY_CODES = {"Enter": 13, "Escape": 27, "Tab": 9}


class Browser:
    def __enter__(self):
        self.home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        flags = [*FLAGS, f"--user-data-dir={self.home.name}", *(["--no-sandbox"] * (os.geteuid() == 0))]
        # Chromium reads commands from descriptor 3, and answers on 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "HOME": self.home.name},
        )
        self.pending, self.calls, self.session = b"", 0, {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        self.call("Runtime.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.resize(1280, 800)
        return self

    def __exit__(self, *_):
        self.process.stdin.close()
        self.process.terminate()
        self.process.wait()
        self.home.cleanup()

    def call(self, method, **parameters):
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": parameters, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        self.process.stdin.flush()
        while True:
            while b"\0" not in self.pending:
                chunk = self.process.stdout.read1()
                assert chunk, "Chromium has ended"
                self.pending += chunk
            text, self.pending = self.pending.split(b"\0", 1)
            message = json.loads(text)
            assert message.get("method") != "Runtime.exceptionThrown", message
            if message.get("id") == self.calls:
                return message.get("result", {})

    def js(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, (expression, answer["exceptionDetails"])
        return answer.get("result", {}).get("value")

    def wait_for(self, condition):
        deadline = time.monotonic() + 120
        while not self.js(condition):
            assert time.monotonic() < deadline, condition
            time.sleep(0.02)

    def settle(self):
        """Waits until the page shows what its address names."""
        self.wait_for(
            "document.readyState === 'complete' && !window.isLeaving && typeof shown === 'object'"
            " && addressOf(shown.route) === addressOf(currentRoute())"
        )

    def open(self, address):
        """Loads a page afresh, as from a pasted link."""
        self.call("Page.navigate", url="about:blank")
        self.wait_for("location.href === 'about:blank'")
        self.call("Page.navigate", url=address)
        self.settle()

    def reload(self):
        self.js("window.isLeaving = true")
        self.call("Page.reload")
        self.settle()

    def back(self):
        self.js("new Promise((done) => { addEventListener('hashchange', () => done()); history.back(); })")
        self.settle()

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self.call("Emulation.setDeviceMetricsOverride", deviceScaleFactor=1, mobile=False, **size)

    def texts(self, selector):
        """The text of each visible element that matches."""
        nodes = f"[...document.querySelectorAll({json.dumps(selector)})].filter((n) => n.offsetParent)"
        return [" ".join(text.split()) for text in self.js(f"{nodes}.map((n) => n.innerText)")]

    def box(self, selector):
        return self.js(f"document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()")

    def is_on_screen(self, selector):
        box = self.box(selector)
        return self.box("#bar")["bottom"] <= box["top"] < box["bottom"] <= self.js("innerHeight")

    def mouse(self, kind, x, y):
        self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", buttons=1, clickCount=1)

    def click(self, selector):
        if not self.is_on_screen(selector):
            self.js(f"document.querySelector({json.dumps(selector)}).scrollIntoView({{block: 'center'}})")
        box = self.box(selector)
        for kind in "mousePressed", "mouseReleased":
            self.mouse(kind, box["left"] + 5, box["top"] + box["height"] / 2)
        self.settle()

    def press(self, *keys):
        for key in keys:
            code = KEY_CODES.get(key, 0)
            text = {"text": key} if not code else {}
            for kind in "keyDown", "keyUp":
                self.call("Input.dispatchKeyEvent", type=kind, key=key, windowsVirtualKeyCode=code, **text)
            self.settle()

    def screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
