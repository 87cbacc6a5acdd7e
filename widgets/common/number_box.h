#pragma once

#include <QSpinBox>

namespace beetledeck {

/// Rewrites a typed number as the locale would write it, whether a point or a comma was typed. If `hasDecimals` is
/// false, a fraction is rounded. Returns an empty string if the points and commas make no number.
QString localNumber(const QString& typed, const QLocale& locale, bool hasDecimals);

/// A spin box that takes both a point and a comma as the decimal mark. Qt's own drops the mark that the locale does not
/// use, so that 0.5 becomes 5.
template <class SpinBox>
class NumberBox : public SpinBox {
public:
    NumberBox() { this->setButtonSymbols(QAbstractSpinBox::NoButtons); }

protected:
    using Value = decltype(std::declval<SpinBox>().value());

    QValidator::State validate(QString& text, int& position) const override
    {
        QString local = localText(text);
        if (local == text)
            return SpinBox::validate(text, position);
        // The field goes on showing what was typed.
        int localPosition = position;
        return local.isEmpty() ? QValidator::Invalid : SpinBox::validate(local, localPosition);
    }

    Value valueFromText(const QString& text) const override { return SpinBox::valueFromText(localText(text)); }

    void fixup(QString& text) const override
    {
        text = localText(text);
        SpinBox::fixup(text);
    }

private:
    QString localText(const QString& text) const
    {
        const QString before = text.startsWith(this->prefix()) ? this->prefix() : QString();
        const QString after = text.endsWith(this->suffix()) ? this->suffix() : QString();
        const QString typed = text.mid(before.size(), text.size() - before.size() - after.size());
        if (typed.isEmpty() || text == this->specialValueText())
            return text;
        bool hasDecimals = false;
        if constexpr (std::is_floating_point_v<Value>)
            hasDecimals = this->decimals() > 0;
        const QString number = localNumber(typed, this->locale(), hasDecimals);
        return number.isEmpty() ? number : before + number + after;
    }
};

using IntegerBox = NumberBox<QSpinBox>;
using DecimalBox = NumberBox<QDoubleSpinBox>;

} // namespace beetledeck
