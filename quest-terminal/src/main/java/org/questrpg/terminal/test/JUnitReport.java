package org.questrpg.terminal.test;

import com.google.common.escape.Escaper;
import com.google.common.xml.XmlEscapers;
import java.math.BigDecimal;
import java.util.List;

/** Results in the XML that CI servers read. */
final class JUnitReport {
    private static final Escaper XML = XmlEscapers.xmlAttributeEscaper();

    private JUnitReport() {}

    static String of(String suite, List<Verdict> verdicts) {
        StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        long failures = verdicts.stream()
                .filter(verdict -> verdict.failure().isPresent())
                .count();
        xml.append("<testsuite name=\"" + suite + "\" tests=\"" + verdicts.size() + "\" failures=\"" + failures
                + "\" errors=\"0\">\n");
        for (Verdict verdict : verdicts) {
            xml.append("  <testcase classname=\"" + suite + "\" name=\""
                    + XML.escape(verdict.file().toString()) + "\" time=\""
                    + BigDecimal.valueOf(verdict.time().toMillis(), 3) + "\">");
            verdict.failure()
                    .map(XML::escape)
                    .ifPresent(text -> xml.append("<failure message=\"" + text + "\">" + text + "</failure>"));
            xml.append("</testcase>\n");
        }
        return xml.append("</testsuite>\n").toString();
    }
}
