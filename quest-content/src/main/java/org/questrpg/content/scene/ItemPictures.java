package org.questrpg.content.scene;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.Properties;

/** The drawings of the built-in items, which any game may use. */
final class ItemPictures {
    private static final Properties DRAWINGS = new Properties();

    static {
        try (InputStream file = ItemPictures.class.getResourceAsStream("item-pictures.properties")) {
            DRAWINGS.load(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private ItemPictures() {}

    static Optional<Picture> of(String id) {
        return Optional.ofNullable(DRAWINGS.getProperty(id))
                .map(Splitter.on(' ')::splitToList)
                .map(words -> Picture.of(words.get(0)).in(words.size() > 1 ? words.get(1) : ""));
    }
}
