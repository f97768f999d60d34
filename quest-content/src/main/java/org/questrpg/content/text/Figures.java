package org.questrpg.content.text;

import com.google.common.base.CharMatcher;

/** Numbers as people read them, the same in every locale. */
public final class Figures {
    private Figures() {}

    /** A whole number with commas: {@code 12,500}. */
    public static String of(long number) {
        StringBuilder digits = new StringBuilder(Long.toString(number));
        for (int at = digits.length() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** A number with its sign: {@code +2}. */
    public static String signed(long number) {
        return (number < 0 ? "" : "+") + of(number);
    }

    /** A figure that is kept in hundredths, with no needless decimals: {@code 30.6} for 3060. */
    public static String hundredths(long value) {
        String decimals = CharMatcher.is('0')
                .trimTrailingFrom(Long.toString(100 + value % 100).substring(1));
        return of(value / 100) + (decimals.isEmpty() ? "" : "." + decimals);
    }

    /** A chance that is kept in hundredths of a percent: {@code 12.76%}. */
    public static String chance(long hundredths) {
        return hundredths(hundredths) + "%";
    }

    /** A span of numbers, or the one number if its ends meet: {@code 6-9}. */
    public static String range(long least, long most) {
        return least == most ? of(least) : of(least) + "-" + of(most);
    }

    /** A part of a whole: {@code 55/300}. */
    public static String outOf(long part, long whole) {
        return of(part) + "/" + of(whole);
    }

    /** A number of things, for a noun whose plural adds an s: {@code 1 coin}, {@code 2 coins}. */
    public static String count(long number, String noun) {
        return of(number) + " " + noun + (number == 1 ? "" : "s");
    }
}
