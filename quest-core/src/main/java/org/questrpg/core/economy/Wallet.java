package org.questrpg.core.economy;

import com.google.common.base.Preconditions;
import org.questrpg.core.authoring.Amounts;

/** Somebody's money, which never goes below 0 or wraps around. */
public final class Wallet {
    private long balance;

    /** A wallet that holds this much. */
    public Wallet(long balance) {
        earn(balance);
    }

    /** What it holds. */
    public long balance() {
        return balance;
    }

    /** Makes it hold this much. */
    public void setBalance(long amount) {
        balance = 0;
        earn(amount);
    }

    /** Adds money. */
    public void earn(long amount) {
        Preconditions.checkArgument(amount >= 0, "cannot earn %s", amount);
        balance = Amounts.add(balance, Math.min(amount, Amounts.MAX));
    }

    /** Takes out money that it holds. */
    public void spend(long amount) {
        Preconditions.checkArgument(amount >= 0 && amount <= balance, "cannot spend %s of %s", amount, balance);
        balance -= amount;
    }

    /** Takes out half, rounded down, and says how much that was. */
    public long forfeitHalf() {
        long half = balance / 2;
        spend(half);
        return half;
    }
}
