#pragma once

#include <QWidget>

#include <functional>

class QHBoxLayout;

namespace beetledeck {

class ElidedLabel;

/// One line of text with buttons that act on it. It keeps its height when empty, so that the widgets below do not move.
class Banner : public QWidget {
    Q_OBJECT

public:
    enum class Tone { News, Alarm };
    struct Offer {
        QString name; ///< the button's object name
        QString text;
        std::function<void()> act;
    };

    Banner();

    void present(Tone tone, const QString& text, const std::vector<Offer>& offers);
    void clear();
    QString text() const;

private:
    ElidedLabel* m_line;
    QHBoxLayout* m_row;
    std::vector<Offer> m_offers;
};

} // namespace beetledeck
