package org.questrpg.web.http;

import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import io.javalin.http.Context;
import java.io.IOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Serves the page, the two libraries that it uses and the games' own files, all from the class path. */
final class PageFiles {
    private static final String ROOT = "/org/questrpg/web/page/";
    private static final String PREACT = "/META-INF/resources/webjars/preact/10.28.0/";
    private static final Map<String, String> LIBRARIES = Map.of(
            "vendor/preact.js", PREACT + "dist/preact.module.js",
            "vendor/hooks.js", PREACT + "hooks/dist/hooks.module.js",
            "vendor/htm.js", "/META-INF/resources/_static/htm/3.1.1/dist/htm.module.js");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");
    /** With no dot but the last, a path cannot leave the page's folder. */
    private static final Pattern PATH = Pattern.compile("[\\w-][\\w/-]*\\.(html|js|css|svg)");

    private static final Pattern IMPORT_MAP =
            Pattern.compile("<script type=\"importmap\">(.*?)</script>", Pattern.DOTALL);

    private final Map<String, byte[]> modeFiles;

    PageFiles(Map<String, byte[]> modeFiles) {
        this.modeFiles = modeFiles;
    }

    /** The content security policy. The import map is the one script that has to be inline, so it goes by its hash. */
    static String policy() throws IOException {
        Matcher importMap =
                IMPORT_MAP.matcher(new String(read("index.html").orElse(new byte[0]), StandardCharsets.UTF_8));
        String inline =
                importMap.find() ? " 'sha256-" + hash(importMap.group(1).getBytes(StandardCharsets.UTF_8)) + "'" : "";
        return "default-src 'none'; script-src 'self'" + inline + "; style-src 'self'; img-src 'self';"
                + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    }

    void serve(Context request) throws IOException {
        String path = request.path().equals("/") ? "index.html" : request.path().substring(1);
        Matcher file = PATH.matcher(path);
        if (!file.matches()) {
            throw Routes.notFound();
        }
        byte[] bytes =
                modeFiles.containsKey(path) ? modeFiles.get(path) : read(path).orElseThrow(Routes::notFound);
        // Javalin answers 304 by itself when the browser has this tag already.
        request.header("ETag", '"' + hash(bytes) + '"')
                .header("Cache-Control", "no-cache")
                .contentType(TYPES.get(file.group(1)) + "; charset=utf-8")
                .result(bytes);
    }

    private static Optional<byte[]> read(String path) throws IOException {
        URL resource = PageFiles.class.getResource(LIBRARIES.getOrDefault(path, ROOT + path));
        return resource == null ? Optional.empty() : Optional.of(Resources.toByteArray(resource));
    }

    private static String hash(byte[] bytes) {
        return Base64.getEncoder()
                .encodeToString(Hashing.sha256().hashBytes(bytes).asBytes());
    }
}
