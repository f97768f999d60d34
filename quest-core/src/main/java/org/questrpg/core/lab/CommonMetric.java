package org.questrpg.core.lab;

import org.questrpg.core.Metric;

/** What the lab measures in every game. */
enum CommonMetric implements Metric {
    REAL_CHOICES("Prompts with a real choice"),
    HALF_TIME_LEADER_WINS("The leader at half time wins"),
    LOSSES("Where games are lost"),
    ACTIONS("Kinds of action");

    private final String title;

    CommonMetric(String title) {
        this.title = title;
    }

    @Override
    public String title() {
        return title;
    }
}
