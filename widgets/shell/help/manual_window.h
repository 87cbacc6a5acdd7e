#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace beetledeck {

/// What follows the '#' in a link to this heading. It is formed as on GitHub, so the same links work in both places.
QString headingAnchor(const QString& heading);

/// Shows the manual from the program's resources. It lists the users' pages; links may lead to the contributors' too.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// `name` is a file in `docs/users` without its extension, such as "bots".
    void showPage(const QString& name);

private:
    void follow(const QUrl& link);

    QListWidget* m_contents;
    QTextBrowser* m_page;
};

} // namespace beetledeck
