// A tab of a browser that Playwright drives.

export async function playwrightTab(browser) {
  const page = await browser.newPage({ locale: "en-US" });
  return {
    evaluate: (script, argument) => page.evaluate(script, argument),
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    click: (xpath) => page.locator(`xpath=${xpath}`).click(),
    chooseFile: (xpath, path) => page.locator(`xpath=${xpath}`).setInputFiles(path),
    type: (text) => page.keyboard.type(text),
    shortcut: (key) => page.keyboard.press(`ControlOrMeta+${key}`),
    resize: (size) => page.setViewportSize(size),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
