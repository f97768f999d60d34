package org.questrpg.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The Chromium on the {@code PATH}. A test fails if any page that it opened logs an error or throws. */
final class Chromium implements BeforeAllCallback, AfterEachCallback, AfterAllCallback {
    private static final int PATIENCE_MS = 60_000;
    private static final List<String> QUIET =
            List.of("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update");

    private final List<Tab> tabs = new ArrayList<>();
    private Playwright playwright;
    private Browser browser;

    @Override
    public void beforeAll(ExtensionContext context) {
        playwright = Playwright.create();
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(executable())
                        .setArgs(QUIET));
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MS);
    }

    private static Path executable() {
        return Splitter.on(File.pathSeparator)
                .splitToStream(System.getenv("PATH"))
                .map(folder -> Path.of(folder, "chromium"))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("These tests need chromium on the PATH."));
    }

    /** A browser that shares no storage with any other. Motion is off, since without a GPU it takes a whole core. */
    Tab desktop(String url) {
        Browser.NewContextOptions desktop =
                new Browser.NewContextOptions().setViewportSize(1280, 800).setReducedMotion(ReducedMotion.REDUCE);
        return open(browser.newContext(desktop), url);
    }

    /** The same on a small touch screen. */
    Tab phone(String url) {
        Browser.NewContextOptions phone = new Browser.NewContextOptions()
                .setViewportSize(360, 740)
                .setHasTouch(true)
                .setReducedMotion(ReducedMotion.REDUCE);
        return open(browser.newContext(phone), url);
    }

    /** A second tab of the same browser, at the same address. */
    Tab duplicate(Tab tab) {
        return open(tab.page().context(), tab.page().url());
    }

    private Tab open(BrowserContext profile, String url) {
        profile.setDefaultTimeout(PATIENCE_MS);
        Tab tab = new Tab(profile.newPage());
        tabs.add(tab);
        tab.page().navigate(url);
        return tab;
    }

    @Override
    public void afterEach(ExtensionContext context) {
        browser.contexts().forEach(BrowserContext::close);
        List<String> errors =
                tabs.stream().flatMap(tab -> tab.errors().stream()).toList();
        tabs.clear();
        assertThat(errors).as("console errors").isEmpty();
    }

    @Override
    public void afterAll(ExtensionContext context) {
        playwright.close();
    }
}
